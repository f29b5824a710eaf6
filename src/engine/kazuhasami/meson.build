engine_sources += files('kz-kazuhasami-engine.c')
