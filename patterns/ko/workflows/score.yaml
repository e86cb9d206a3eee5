# The keywords behind the points, the task types and the reasons.
language: ko
signals:
  task_has_configuration_file: (설정|구성|컨피그) 파일|/\./json
  task_has_command: 명령(어|줄|을|으로|<task_stop>)|커맨드
  task_has_restart: 재시작|다시 시작|게이트웨이|gateway
  task_has_platform: feishu|wechat|페이슈|위챗|플랫폼
  task_has_settings: 설정|구성(?!원)
  task_has_modify: 수정|편집|변경
  task_has_add_or_delete: 추가|삭제
  task_has_team: 팀(?<!스팀)|협업
  task_has_several: 여러(?!분)|다수의|복수의

  task_has_type_configuration: 설정|구성|설치|배포
  task_has_type_files: 생성|만들|편집|수정|삭제|이동|옮겨|지워
  task_has_type_commands: 실행|수행|돌려|명령|스크립트
  task_has_type_integration: feishu|wechat|페이슈|위챗|api|연동

  task_has_configuration_change:
    - (<task_config_file>|<task_settings>|(설정|구성) 파일)<task_near>(<task_change>)
    - <task_identifier> [값][을|를] <task_near>로 (<task_change>)
    - (<task_objects>|<task_product>) 설정[을|를] [좀] (<task_change>)
  task_has_record:
    match: (기억|기록|메모|저장)[을|를] [좀] (해|하)|적어 (둬|놔|줘)
    unless: (파일[을|로|에]|결과[를]|폴더에|[으]로) 저장[을|를] [좀] (해|하)
  task_has_summarize:
    match: (요약|정리|정렬)[을|를] [좀] (해|하)
    unless: (파일|폴더|로그|캐시)[을|를|도] [좀] 정리[을|를] [좀] (해|하)|(순|별)[으]로 (정렬|정리)[을|를] [좀] (해|하)
  task_has_process: 절차|과정[을|를|은]<task_stop>|단계(별|를|들)|방법[을|은]<task_stop>
  task_has_reuse: 다음 번|다음에도|다음에 또|앞으로도|나중에|반복|재사용|매주|매달|매월
  task_has_collaboration: 협업|팀[원][들](과|이랑|하고|이 함께)|여러 (에이전트|팀|사람|명)|인수인계
  task_has_risk: 위험(해|하|한)|실수하기 쉬|(오류|에러)[가] (나기 쉬|자주)|되돌릴 수 없|조심해|자주 실패
