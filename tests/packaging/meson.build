test('packaging', python,
     args: files('test_packaging.py'),
     depends: [desktop_file, metainfo_file, cli], suite: 'packaging', kwargs: test_options)
