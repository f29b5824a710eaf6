test('concentration', executable('test-concentration', 'test-concentration.c', kwargs: core_test),
     suite: 'core', kwargs: test_options)
