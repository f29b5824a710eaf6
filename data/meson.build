data_dir = get_option('datadir')
schema_dir = data_dir / 'glib-2.0' / 'schemas'
po_dir = meson.project_source_root() / 'po'

# The full path, so that the launcher works from a prefix that is not on the PATH.
program = get_option('prefix') / get_option('bindir') / 'kazuhasami'
desktop_file = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in',
    output: app_id + '.desktop.in',
    configuration: {'program': program.contains(' ') ? '"@0@"'.format(program) : program},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml',
             install_dir: data_dir / 'mime' / 'packages')
install_data(app_id + '.gschema.xml', install_dir: schema_dir)
install_data('icons' / app_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
# X11 takes a window's icon at this size, and without it GTK would load a renderer of 7 MiB. It is
# the SVG through `gdk-pixbuf-thumbnailer -s 48`.
install_data('icons' / app_id + '.png', install_dir: data_dir / 'icons/hicolor/48x48/apps')
install_data('icons' / app_id + '-symbolic.svg',
             install_dir: data_dir / 'icons/hicolor/symbolic/apps')
install_man('kazuhasami.6', 'kazuhasami-cli.6')

schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache',
                                      required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
