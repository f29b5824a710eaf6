test('mines', executable('test-mines', 'test-mines.c', 'referee.c', kwargs: games_test),
     suite: 'core', kwargs: test_options)
executable('bench-mines', 'bench-mines.c', dependencies: games_dep)
