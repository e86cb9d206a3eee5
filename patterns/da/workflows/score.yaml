# The keywords behind the points, the task types and the reasons.
language: da
signals:
  task_has_configuration_file: (konfigurations|config)[-]fil*|<task_path>/\./json
  task_has_command: "*kommando*"
  task_has_restart: genstart*|gateway*
  task_has_platform: feishu|wechat|platform<task_ending>
  task_has_settings: "*konfiguration*|*indstilling<task_ending>|opsætning[en]"
  task_has_modify: ændr[e|er]|rediger[e|er]|redigér|ret[te|ter] (?=i|til)|modificer[e|er]
  task_has_add_or_delete: tilføj[e|er]|slet[te|ter] (?!ikke)
  task_has_team: "*team[et|s]|holdet|samarbejd*"
  task_has_several: flere|adskillige

  task_has_type_configuration: "*konfigur*|indstilling*|install*|deploy*|udrul*"
  task_has_type_files: opret[te|ter]|rediger[e|er]|redigér|slet[te|ter]|flyt[te|ter]
  task_has_type_commands: udfør[e|er]|kør[e|er]|kommando*|*script<task_ending>
  task_has_type_integration: feishu|wechat|api|*integration<task_ending>

  task_has_configuration_change:
    - >-
      (<task_change>) (?!<task_near> brug en)<task_near> (<task_config_file>|<task_settings>|(konfigurations
      |config)[-]fil*)
    - (i|åbn) <task_config_file> <task_near> (<task_change>)
    - (<task_change>) <task_identifier> (til|fra)
    - (<task_change>) [vores] (<task_objects>|<task_products>)[s][-]indstilling*
  task_has_record:
    match: husk[e]|noter[e]|notér|gem[me]|notat|skriv (det|dem) ned
    unless: husk at|gem[me] [den|det|dem] (som|i|på|under|fil*|resultat*|output*|ændring*|rapport*)|og gem$
  task_has_summarize:
    match: opsummer[e]|opsummér|sammenfat[te]|organiser[e]|organisér|sorter[e]|sortér
    unless: (sorter[e]|sortér|organiser[e]) <task_near> (efter|alfabetisk)
  task_has_process:
    match: proces[sen]|trinene|(disse|de her|følgende|alle) trin|fremgangsmåde[n]|metode[n]|procedure[n]
    unless: (stop|dræb|genstart|start) proces[sen]
  task_has_reuse:
    match: næste gang|i fremtiden|senere|gentag*|genbrug*|hver (uge|måned)|hvert kvartal
    unless: eller senere|(minutter|timer|dage) senere|senere i (dag|aften)
  task_has_collaboration: >-
    samarbejd*|(med|for|til) [hele|mit|vores] (*team[et]|holdet|kollegerne)|flere (agenter|teams|personer)|overdrag*
  task_has_risk: >-
    risikab*|(nemt|let) at (lave fejl|ødelægge)|går (tit|ofte|nemt|let) galt|kan ikke fortrydes|vær forsigtig|pas på
    |fejler (tit|ofte)
