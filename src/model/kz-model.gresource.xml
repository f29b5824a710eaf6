<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kazuhasami/Kazuhasami">
    <file alias="lessons.ini">learn/lessons.ini</file>
  </gresource>
</gresources>
