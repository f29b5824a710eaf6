<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami">
    <file>lessons.ini</file>
  </gresource>
</gresources>
