# The suite 'games' plays so many that the sanitizers would take minutes over it.
foreach name : ['deal', 'lines',  'rating', 'series']
  test('engine-' + name,
       executable('test-engine-' + name, 'test-' + name + '.c', kwargs: engine_test),
       suite: name == 'lines' ? 'engine' : ['engine', 'games'], kwargs: test_options)
endforeach
test('engine-puzzles',
     executable('test-engine-puzzles', 'test-puzzles.c', dependencies: [support_dep, review_dep]),
     args: puzzle_miner, suite: ['engine', 'games'], kwargs: test_options)
