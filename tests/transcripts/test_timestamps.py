from datetime import UTC, datetime

import pytest


def table(*stamps):
    return "time\trole\ttext\n" + "".join(f"{stamp}\tuser\thi\n" for stamp in stamps)


@pytest.mark.parametrize(
    "stamp",
    [
        "2026-09-14T11:05:00Z",
        "2026-09-14 16:35:00+0530",
        "2026-09-14 11:05:00.000 UTC",
        "2026-09-14 13:05:00,000",
        "2026-09-14 13.05",
        "2026-09-14T13.05.00",
        "2026-09-14 1:05 pm",
        "2026/9/14 13:05",
        "20260914T130500",
        "20260914130500",
        "14-09-2026 13:05",
        "14.09.26 kl. 13.05",
        "9/14/26 1:05:00 PM",
        "13:05 14/9/2026",
        "mandag den 14. september 2026 kl. 13.05",
        "14-Sep-26 13:05",
        "September 14th, 2026 at 1:05 p.m.",
        "Mon, 14 Sep 2026 07:05:00 -0400",
        "Mon Sep 14 13:05:00 2026",
        "Mon Sep 14 2026 20:05:00 GMT+0900 (Korean Standard Time)",
        "2026년 9월 14일 (월) 오후 1시 5분",
        "2026. 9. 14 오후 1:05:00",
        "2026-09-14 PM 1:05",
        "1789383900",
        "1789383900000",
        "1789383900.0",
        "46279,545138889",
    ],
)
def test_spellings_of_one_instant(read_transcript, stamp):
    (turn,) = read_transcript(table(stamp), timezone="Europe/Copenhagen").turns
    assert turn.at == datetime(2026, 9, 14, 11, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    "stamp", ["2026-02-30", "31/31/2026", "2026-09-14 25:00", "13:05", "1.79E+09", "12", "soon", "0001-01-01", "9" * 30]
)
def test_what_is_no_time_is_a_problem_for_its_line(read_transcript, stamp):
    result = read_transcript(table(stamp, "2026-09-14"))
    assert [problem.line for problem in result.problems] == [2]
    assert [turn.line for turn in result.turns] == [3]


@pytest.mark.parametrize(
    ("stamps", "order", "first"),
    [
        (["03/04/2026", "13/04/2026"], None, "2026-04-03"),
        (["03/04/2026", "04/13/2026"], None, "2026-03-04"),
        (["03/04/2026", "04/13/2026"], "day", "2026-03-04"),
        (["03/04/2026"], "day", "2026-04-03"),
        (["03/04/2026"], "month", "2026-03-04"),
        (["04/04/2026"], None, "2026-04-04"),
        (["03.04.2026"], None, "2026-04-03"),
        (["26-04-03"], "year", "2026-04-03"),
        (["2026-03-04"], "day", "2026-03-04"),
    ],
)
def test_the_whole_file_or_the_option_settles_the_date_order(read_transcript, stamps, order, first):
    assert read_transcript(table(*stamps), date_order=order).clean[0][2][:10] == first


@pytest.mark.parametrize("stamps", [["03/04/2026"], ["03-04-2026"], ["26-04-03"], ["13/04/2026", "04/13/2026"]])
def test_an_open_date_order_is_never_guessed(read_transcript, stamps):
    result = read_transcript(table(*stamps))
    assert result.turns == []
    assert "--date-order day" in result.cause


def test_whatsapp_dates_that_lie_closer_with_the_year_first_are_not_guessed(read_transcript):
    def read(*days, **options):
        return read_transcript("".join(f"{day}, 10:00 - Ida: hello\n" for day in days), speaker="Ida", **options)

    assert "--date-order year" in read("26/09/14", "26/09/15").cause
    assert read("26/09/14", "26/09/15", date_order="year").clean[0][2][:10] == "2026-09-14"
    assert read("14/09/26", "15/09/26").clean[0][2][:10] == "2026-09-14"
