# The suite 'games' plays so many that the sanitizers would take minutes over it.
foreach name : ['fates', 'study', 'why']
  test('review-' + name,
       executable('test-review-' + name, 'test-' + name + '.c', link_whole: review_lib,
                  dependencies: [support_dep, review_dep, dependency('sqlite3')]),
       suite: name == 'study' ? 'review' : ['review', 'games'], kwargs: test_options)
endforeach

foreach name : ['reasons', 'schedule']
  executable('bench-' + name, 'bench-' + name + '.c', dependencies: review_dep)
endforeach
