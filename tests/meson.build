test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  # GIO leaks a record of some installed modules, such as glib-networking's. The tests need none.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})
test_env.set('PYTHONPATH', meson.current_source_dir() / 'support')
test_env.set('PYTHONDONTWRITEBYTECODE', '1')
test_env.set('KZ_CLI', cli.full_path())
test_env.set('KZ_BUILD', meson.project_build_root())
python = find_program('python3')
test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 300}

support_dep = declare_dependency(
  link_with: static_library('kz-test', 'support/kz-test.c', dependencies: [rules_dep, json_dep]),
  include_directories: 'support',
  dependencies: [rules_dep, json_dep],
)

# Linking a layer whole shows any call that it makes to a layer above it.
games_test = {'dependencies': [support_dep, games_dep], 'link_whole': games_lib}
formats_test = {'dependencies': [support_dep, formats_dep], 'link_whole': formats_lib}
chat_test = {'dependencies': [support_dep, chat_dep], 'link_whole': chat_lib}
engine_test = {'dependencies': [support_dep, engine_dep], 'link_whole': engine_lib}
model_test = {'dependencies': [support_dep, model_dep], 'link_whole': model_lib}

subdir('base')
subdir('rules')
subdir('formats')
subdir('games/concentration')
subdir('games/mines')
subdir('chat')
subdir('engine')
subdir('engine/kazuhasami')
subdir('engine/reversi')
subdir('review')
subdir('remote')
subdir('friend')
subdir('model')
subdir('cli')
subdir('packaging')
subdir('ui')
