games_lib = static_library('kz-games',
  'concentration/kz-concentration-computer.c',
  'concentration/kz-concentration-save.c',
  'concentration/kz-concentration.c',
  'mines/kz-mines-hint.c',
  'mines/kz-mines-lay.c',
  'mines/kz-mines-logic.c',
  'mines/kz-mines-save.c',
  'mines/kz-mines.c',
  dependencies: [base_dep, gio_dep],
)
games_dep = declare_dependency(link_with: games_lib, include_directories: '.', dependencies: [base_dep, gio_dep])
