core_sources += files(
  'kz-move-list.c',
  'kz-pgn.c',
  'kz-reader.c',
  'kz-record.c',
  'kz-saved-game.c',
  'kz-sgf.c',
  'kz-transcript.c',
  'kz-transcript-words.c',
)
