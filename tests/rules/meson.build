test('kazuhasami', executable('test-kazuhasami', 'test-kazuhasami.c', kwargs: chat_test),
     suite: 'rules', kwargs: test_options)
