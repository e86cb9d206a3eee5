# Quoted and pasted text that shows by its form alone. Fenced code and tagged blocks never get this far.
cues:
  - means: quoted
    reach: here
    match:
      - /"[^"]{1,2000}"|“[^”]{1,2000}”|„[^“”]{1,2000}[“”]|»[^«»]{1,2000}«|「[^」]{1,2000}」|`[^`\n]{1,500}`/
      - /(?<!\w)'(?=\w)(?:[^'\n]|(?<=\w)'(?=\w)){1,400}'(?!\w)/
      - /(?m:^)[ \t]*(?:>|\/\/|\/\*|\{")[^\n]*/
  - means: quoted
    reach: rest_of_message
    match:
      - /<\|?(?:system|tool|function|assistant|developer|noteret|im_start)[\w|-]*[^<>]{0,200}>|\[(?:INST|SYSTEM|TOOL[\w ]*)\]/
