locale: da
messages:
  confirm.workflow: Noteret. Arbejdsgangen er gemt — {path}
  declined.workflow: Forstået. Jeg foreslår ikke et dokument til den opgave igen.
  workflow.exists: Noteret. Opgaven har allerede en arbejdsgang — {path}
  workflow.no_task: Forstået, men jeg har ingen opgave at gemme. Skriv trinene i samme besked.

  ask.workflow.complexity: "Opgaven ser ret kompleks ud (score: {score} point) og kan måske genbruges. Skal jeg oprette et dokument med arbejdsgangen?"
  ask.workflow.repetition: Opgaven minder meget om den tidligere »{similar}«. Skal jeg gemme den som en arbejdsgang?
  ask.workflow.configuration: Denne ændring af konfigurationen kan påvirke systemets stabilitet. Skal jeg skrive trinene ned?
  ask.workflow.intent.record: Du nævnte, at det skal gemmes. Skal jeg oprette dokumentet nu?
  ask.workflow.intent.summarize: Du nævnte, at det skal opsummeres. Skal jeg oprette dokumentet nu?
  ask.workflow.intent.process: Du nævnte en fremgangsmåde. Skal jeg oprette dokumentet nu?
  ask.workflow.intent.reuse: Du nævnte, at det skal bruges igen. Skal jeg oprette dokumentet nu?
