test('concentration', executable('test-concentration', 'test-concentration.c', kwargs: games_test),
     suite: 'core', kwargs: test_options)
