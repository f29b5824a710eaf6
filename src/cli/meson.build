cli = executable('kazuhasami-cli',
  'kz-commands.c',
  'kz-input.c',
  'kz-options.c',
  'main.c',
  c_args: version_arg,
  dependencies: [engine_dep, json_dep],
  install: true,
)
