core_sources += files(
  'kz-concentration-computer.c',
  'kz-concentration-save.c',
  'kz-concentration.c',
)
