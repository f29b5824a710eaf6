engine_sources += files('kz-reversi-engine.c')
