# Exports that bundle other files with the chats. Where a file matches `chats`, and another file or the folder
# or archive itself matches `marks`, only the chats are read: the rest is attachments and account data.
exports:
  - chats: [conversations.json, conversations-*.json]
    marks: [chat.html, user.json, users.json, projects.json, message_feedback.json, shared_conversations.json]
  - chats: [_chat.txt]
    marks: [_chat.txt]
  - chats: [whatsapp*.txt, "*님과의 whatsapp*.txt"]
    marks: ["*whatsapp?chat*.zip/", "*whatsapp 대화*.zip/", "*-wa[0-9][0-9][0-9][0-9].*"]
