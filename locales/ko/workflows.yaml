locale: ko
messages:
  confirm.workflow: 워크플로를 저장했어요 — {path}
  declined.workflow: 알겠어요. 이 작업은 문서로 만들지 다시 묻지 않을게요.
  workflow.exists: 이 작업은 워크플로 문서가 있어요 — {path}
  workflow.no_task: 저장할 작업이 없어요. 요청과 함께 단계를 적어 주세요.

  ask.workflow.complexity: "이 작업은 비교적 복잡하고(점수: {score}점) 다시 쓰일 수 있어요. 워크플로 문서를 만들까요?"
  ask.workflow.repetition: 이 작업은 이전의 “{similar}” 작업과 매우 비슷해요. 워크플로 문서로 남길까요?
  ask.workflow.configuration: 이 설정 변경은 시스템 안정성에 영향을 줄 수 있어요. 자세한 단계를 기록할까요?
  ask.workflow.intent.record: 기록이 필요하다고 하셨어요. 지금 문서를 만들까요?
  ask.workflow.intent.summarize: 정리가 필요하다고 하셨어요. 지금 문서를 만들까요?
  ask.workflow.intent.process: 절차를 말씀하셨어요. 지금 문서를 만들까요?
  ask.workflow.intent.reuse: 다시 필요하다고 하셨어요. 지금 문서를 만들까요?
