project:
  output-dir: _docs

website:
  title: "fifa_nb"
  site-url: "/"
  description: "Virtual try-on from two ordinary photos: Fill in Fabrics (FIFA), in notebooks"
  repo-branch: main
  repo-url: ""
