# Who is speaking. Case, width, spaces and punctuation do not matter.
user: [user, human, bruger, 사용자]
assistant: [assistant, ai, bot, chatbot, gpt, chatgpt, claude, assistent, 어시스턴트, 챗봇]
ignored: [system, 시스템]

# These also open ordinary lines ("Customer: …" in an example, "Model: …"), so plain text takes them for labels
# only when it has none of the labels above for that role.
everyday:
  user: [you, you said, me, customer, client, visitor, prompter, menneske, kunde, mig, dig, du sagde, 유저, 고객, 나, 나의 말]
  assistant: [model, agent, chatgpt said, bard, bing, gemini, copilot, robot, chatgpt sagde, 봇, 비서, 도우미, 상담원, 인공지능,
    chatgpt의 말]
  ignored: [developer, tool, function, function_call, function_call_output, function_response, tool_call, tool_result,
    tool_response, observation, reasoning, ipython, udvikler, værktøj, 개발자, 도구]

# What a messenger calls the person who made the export.
owner: [you, 회원님]
