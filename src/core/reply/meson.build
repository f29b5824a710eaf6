core_sources += files(
  'kz-chat.c',
  'kz-reply-board.c',
  'kz-reply-follow.c',
  'kz-reply-mentions.c',
  'kz-reply-scan.c',
  'kz-reply-text.c',
  'kz-reply-tokens.c',
  'kz-reply-weigh.c',
  'kz-reply-words.c',
  'kz-reply.c',
)
