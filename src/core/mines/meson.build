core_sources += files(
  'kz-mines-hint.c',
  'kz-mines-logic.c',
  'kz-mines-save.c',
  'kz-mines.c',
)
