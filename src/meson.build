subdir('core')
subdir('engine')
subdir('trainer/kazuhasami')
subdir('trainer/reversi')
