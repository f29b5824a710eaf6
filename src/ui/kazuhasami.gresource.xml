<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">kz-window.ui</file>
    <file preprocess="xml-stripblanks">dialogs/kz-preferences.ui</file>
    <file preprocess="xml-stripblanks">stones/kz-review-panel.ui</file>
  </gresource>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/icons/scalable/actions">
    <file alias="kz-count-symbolic.svg">icons/kz-count-symbolic.svg</file>
    <file alias="kz-flag-symbolic.svg">icons/kz-flag-symbolic.svg</file>
    <file alias="kz-hint-symbolic.svg">icons/kz-hint-symbolic.svg</file>
    <file alias="kz-message-symbolic.svg">icons/kz-message-symbolic.svg</file>
    <file alias="kz-review-symbolic.svg">icons/kz-review-symbolic.svg</file>
  </gresource>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami/icons/scalable/apps">
    <file alias="io.github.kazuhasami.Kazuhasami.svg">icons/io.github.kazuhasami.Kazuhasami.svg</file>
  </gresource>
</gresources>
