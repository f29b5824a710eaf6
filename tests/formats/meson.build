test('records', executable('test-records', 'test-records.c', kwargs: formats_test),
     suite: 'formats', kwargs: test_options)
test('foreign', executable('test-foreign', 'test-foreign.c', kwargs: formats_test),
     suite: 'formats', kwargs: test_options)
test('annotations', executable('test-annotations', 'test-annotations.c', kwargs: formats_test),
     suite: 'formats', kwargs: test_options)

if get_option('fuzzers')
  executable('fuzz-records', 'fuzz-records.c', dependencies: formats_dep,
             link_args: '-fsanitize=fuzzer')
endif
