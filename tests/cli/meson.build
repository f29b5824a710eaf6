test('cli', python, args: files('test_cli.py'), depends: cli, suite: 'cli', kwargs: test_options)
test('games', python, args: files('test_games.py'), depends: cli, suite: 'cli', kwargs: test_options)
