test('kazuhasami', executable('test-kazuhasami', 'test-kazuhasami.c', kwargs: chat_test),
     suite: 'core', kwargs: test_options)
test('records', executable('test-records', 'test-records.c', kwargs: formats_test),
     suite: 'core', kwargs: test_options)
test('foreign', executable('test-foreign', 'test-foreign.c', kwargs: formats_test),
     suite: 'core', kwargs: test_options)

if get_option('fuzzers')
  executable('fuzz-records', 'fuzz-records.c', dependencies: formats_dep,
             link_args: '-fsanitize=fuzzer')
endif
