<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.paralens.ParaLens</id>
  <name>ParaLens</name>
  <summary>Test whether a video-language model understands a sentence</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      ParaLens rewrites a query, runs every wording through a base model and an enhanced one, and shows spans,
      ranks, attributes and loss weights side by side. Researchers test robustness with it, annotators approve
      variants, and presenters give demos that run offline.
    </p>
  </description>
  <launchable type="desktop-id">org.paralens.ParaLens.desktop</launchable>
  <provides>
    <binary>paralens</binary>
    <mediatype>application/x-paralens-demo</mediatype>
    <mediatype>application/x-paralens-review</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
