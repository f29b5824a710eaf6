test('remote', executable('test-remote', 'test-remote.c', dependencies: remote_dep, link_whole: remote_lib),
     suite: 'remote', kwargs: test_options)
foreach name : ['models', 'mcp']
  test('cli-' + name, python, args: files('test_' + name + '.py'), depends: cli, suite: 'remote',
       kwargs: test_options)
endforeach

if get_option('fuzzers')
  foreach name : ['events', 'mcp']
    executable('fuzz-' + name, 'fuzz-' + name + '.c', dependencies: remote_dep,
               link_args: '-fsanitize=fuzzer')
  endforeach
endif
