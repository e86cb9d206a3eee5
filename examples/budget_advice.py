"""A Danish budgeting bot. It asks about the emergency fund once, and applies a correction to a statement line."""

from tempfile import TemporaryDirectory

from noteret import Interceptor

STATEMENT_LINE = "Dankort-nota NETFLIX.COM 4471"


def start_bot(store):
    memory = Interceptor(store, language="da")

    @memory.wrap
    def bot(message, user_id):
        if "kontoudtog" in message:
            category = memory.merchant(STATEMENT_LINE, user_id=user_id).category or "Abonnementer"
            return f"{STATEMENT_LINE}: {category.capitalize()}"
        if "råd" not in message and "opsparing" not in message:
            return "Er der andet?"
        funds = memory.recall(user_id=user_id, kind="emergency_fund")
        if not funds:
            return "Har du en nødopsparing?"
        amount = f"{funds[-1].slots.get('amount', 0):,}".replace(",", ".")
        return f"Baseret på din nødopsparing på {amount} kr foreslår jeg en fast månedlig overførsel."

    return bot


def talk(bot, *messages):
    for message in messages:
        print(f"> {message}\n{bot(message, 'anna')}\n")


if __name__ == "__main__":
    with TemporaryDirectory() as store:
        talk(start_bot(store), "Giv mig et råd", "Ja, jeg har 20.000 kr i opsparing")
        print("-- genstart --\n")
        bot = start_bot(store)
        talk(bot, "Giv mig et råd", "Vis mit kontoudtog", "Netflix er underholdning, ikke abonnement")
        talk(bot, "Vis mit kontoudtog")
