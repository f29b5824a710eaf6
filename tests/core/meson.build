foreach name : ['kazuhasami', 'records']
  test(name, executable('test-' + name, 'test-' + name + '.c', kwargs: core_test),
       suite: 'core', kwargs: test_options)
endforeach

if get_option('fuzzers')
  executable('fuzz-records', 'fuzz-records.c', dependencies: core_dep,
             link_args: '-fsanitize=fuzzer')
endif
