locale: en
messages:
  confirm.workflow: Noted. Workflow saved — {path}
  declined.workflow: Understood. I won't offer a document for this task again.
  workflow.exists: Noted. This task has a workflow document — {path}
  workflow.no_task: Understood, but I have no task to save. Send the steps together with the request.

  ask.workflow.complexity:
    one: "This task appears to be relatively complex (score: {score} point) and may be reused. Would you like me to create a workflow document?"
    other: "This task appears to be relatively complex (score: {score} points) and may be reused. Would you like me to create a workflow document?"
  ask.workflow.repetition: This task is very similar to the previous “{similar}”. Should I reference the previous workflow?
  ask.workflow.configuration: This configuration change may affect system stability. Should I record the detailed steps?
  ask.workflow.intent.record: You mentioned needing to record this. Should I create the document now?
  ask.workflow.intent.summarize: You mentioned needing to summarize this. Should I create the document now?
  ask.workflow.intent.process: You mentioned needing to process this. Should I create the document now?
  ask.workflow.intent.reuse: You mentioned needing to repeat this. Should I create the document now?
