test('cli', python, args: files('test_cli.py'), depends: cli, suite: 'cli', kwargs: test_options)
