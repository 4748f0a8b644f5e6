<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-paralens-demo">
    <comment>ParaLens demo</comment>
    <sub-class-of type="application/zip"/>
    <icon name="paralens"/>
    <glob pattern="*.pldemo"/>
  </mime-type>
  <mime-type type="application/x-paralens-review">
    <comment>ParaLens review package</comment>
    <sub-class-of type="application/zip"/>
    <icon name="paralens"/>
    <glob pattern="*.plreview"/>
  </mime-type>
</mime-info>
