ui_test = {'dependencies': [support_dep, ui_dep], 'c_args': ui_args}
test_widgets = executable('test-widgets', 'test-widgets.c', kwargs: ui_test)
executable('bench-frame', 'bench-frame.c', kwargs: ui_test)
executable('empty-window', 'empty-window.c', dependencies: dependency('libadwaita-1'))

# These start an X server of their own. Without one of the tools, they are left out.
window_tools = [find_program('Xvfb', required: get_option('window_tests'))]
foreach tool : ['dbus-run-session', 'xdotool', 'xclip']
  window_tools += find_program(tool, required: get_option('window_tests'))
endforeach
# The system's own Python is the one that has pyatspi.
window_python = import('python').find_installation('/usr/bin/python3', modules: 'pyatspi',
                                                   required: get_option('window_tests'))
foreach tool : window_tools + window_python
  if not tool.found()
    subdir_done()
  endif
endforeach

with_display = find_program(meson.project_source_root() / 'tests/support/with-display')
heap_probe = shared_module('heap-probe', 'heap-probe.c', dependencies: glib_dep)
window_env = test_env
window_env.set('KZ_HEAP_PROBE', heap_probe.full_path())
window_env.set('KZ_WINDOW', '"@0@"'.format(window.full_path()))
window_env.set('LSAN_OPTIONS', 'print_suppressions=0:suppressions="@0@"'.format(
  meson.current_source_dir() / 'lsan.supp'))
# A monkey may press Test on the set-up page, whose presets are other people's servers.
window_env.set('KAZUHASAMI_SERVERS', 'http://127.0.0.1:*')
if get_option('b_sanitize') != 'none'
  window_env.set('KZ_SANITIZED', '1')
endif
window_options = {
  'env': window_env,
  'protocol': 'tap',
  'timeout': 600,
  'priority': 1,
  'depends': [window, cli, schemas, translations[0], heap_probe],
}

test('widgets', with_display, args: test_widgets, suite: 'window', kwargs: window_options)
foreach name : ['kazuhasami', 'layout', 'learning', 'review', 'friend', 'newcomer', 'chat', 'chooser',
                'models', 'mcp', 'storage', 'side_games', 'access', 'marks']
  # CI's sanitizer run leaves out the suite "desktop", for time.
  test('window-' + name.replace('_', '-'), with_display,
       args: [window_python.full_path(), files('test_' + name + '.py')],
       suite: ['window', 'desktop'], kwargs: window_options)
endforeach

# While the window is resized, GTK 4.8 places an open popover by a layout that is half new, and warns
# if that is on no monitor.
monkey_env = window_env
monkey_env.set('KZ_SCREEN', '2732x1536')
test('window-monkey', with_display, args: [window_python.full_path(), files('test_monkey.py')],
     suite: 'window', kwargs: window_options + {'env': monkey_env})
