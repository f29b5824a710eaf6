translations = i18n.gettext('kazuhasami', preset: 'glib', args: ['--no-location'])
