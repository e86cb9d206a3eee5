# When a task deserves a workflow document, and the words for tasks that all languages share.
settings:
  # For reaching that step.
  workflow_step_points: {second: 2, third: 2, fourth: 2}
  # For each `task_has_<name>` signal that is found. The first group also counts the systems involved.
  workflow_system_points: {configuration_file: 1, command: 1, restart: 1, platform: 1}
  workflow_keyword_points: {settings: 1, modify: 1, add_or_delete: 1, team: 1, several: 1}
  workflow_thresholds:
    must_score: 8
    recommend_score: 6
    must_steps: 3
    must_systems: 2
    similarity: 0.7
    unanswered_offers: 2
    unanswered_days: 30
    history: 200
    recent_minutes: 60
    stale_days: 91

lexicons:
  task_config_endings: json, yaml, yml, toml, ini, conf, cfg, config, env, properties, plist, tf
  task_file_endings: txt, md, csv, tsv, xml, xlsx, docx, pdf, log, sql, sh, py, ts, bat, ps1, html, css, zip, gz, pem, service
  task_config_files: dockerfile, makefile, crontab, fstab, sshd_config, bashrc, zshrc, gitignore, htaccess
  task_products: >-
    feishu, wechat, nginx, apache, docker, kubernetes, k8s, kubectl, terraform, ansible, jenkins, github, gitlab, git,
    postgres, postgresql, mysql, redis, kafka, grafana, npm, systemd, cron, ssh, ssl, tls, dns, vpn, aws, api, sdk, webhook
  # Their workflows are programs, not documents.
  task_automation_tools: github action[s], n8n, zapier, airflow, power automate, comfyui

macros:
  task_path: /(?<![a-z\d_.~\/\\-])[a-z\d_.~\/\\-]{0,100}/
  task_dot: /\.(?!\s)/
  # The spaces around an ending match nothing: they tell the prefilter that it is a whole word.
  task_file_end: /(?<!\s)(?![a-z\d]|\.[a-z\d])/
  # Translations and data share their formats with configuration.
  task_data_file: /(?<![a-z])(?:(?!ci|db)[a-z]{2}|data|fixtures?|samples?|results?|output)\.[a-z]{3,4}/
  task_config_file: <task_path>(<task_dot> <task_config_endings>|<task_config_files>) <task_file_end>(?<!<task_data_file>)
  task_file_name: <task_path>(<task_dot> (<task_config_endings>|<task_file_endings>)|<task_config_files>) <task_file_end>
  task_product: /(?<![a-z])(?!\s)/ <task_products> /(?<!\s)(?![a-z])/
  # A name such as max_connections or spring.datasource.url.
  task_identifier: /(?<![a-z\d_.@\/])[a-z][a-z\d]{1,30}(?:(?:_[a-z\d]{1,30}){1,6}|(?:\.[a-z]{2,30}){2,6})(?![a-z\d_@]|\.[a-z])/
  task_near: /(?:[^.!?\n]|\.(?=\S)){0,120}?/
  task_further: /.{1,1500}?/
  task_list_start: /(?<![^\s:;,])\(?/1/[.)](?!\d)/(?=/.{2,1500}?(?<![^\s;,])\(?/2/[.)](?!\d)/)
  task_bullet: /[-*•][ \t]+/
  task_bullet_list: /(?<=\n)[ \t]{0,2}[-*•](?= [^\n]{1,300}\n\s*[-*•] [^\n]{1,300}\n\s*[-*•] )/
  task_chain: /[>→⇒➜](?=[^\n>→⇒➜]{2,100}[>→⇒➜])/

types:
  task_title: {longest: 80, max_words: 8}

signals:
  task_file: [<task_file_name>, '/(?<![\w.:~\/])(?:~|\.{1,2})?(?:\/[a-z\d_.-]{0,60}[a-z\d_]){2,12}/']
