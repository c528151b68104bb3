project:
  type: website
  render: ["**/*.ipynb", "!released/"]  # test fixtures are no pages

metadata-files: [nbdev.yml, ../_quarto.yml]

filters: [readme_links.lua]
