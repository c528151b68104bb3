format:
  html:
    theme: cosmo
    css: styles.css
    grid: {body-width: 1000px, margin-width: 200px}
    toc: true
    code-overflow: wrap
    html-math-method: mathml

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*
      - results.ipynb
      - section: Ablations
        contents: ablations/*.ipynb
      - speed.ipynb
      - model_card.ipynb
      - section: Use
        contents:
          - 10_tryon.ipynb
          - 13_fitting_room.ipynb
          - 18_catalogue.ipynb
          - 19_review.ipynb
          - 17_doubts.ipynb
          - 11_batch.ipynb
          - 12_export.ipynb
          - 14_cli.ipynb
          - formats.ipynb
      - method.ipynb
      - section: The paper's stages
        contents: stages/*
      - section: The shipped model
        contents: fast/*
      - 09_models.ipynb
      - section: Building blocks
        contents: nets/*
      - section: Data
        contents: data/*
      - section: Annotation
        contents: annotate/*
      - section: Training
        contents: train/*
      - section: Evaluation
        contents: evaluate/*
      - section: Development
        contents:
          - development.ipynb
          - 23_jobs.ipynb
          - 20_room_menus.ipynb
          - 15_room_widgets.ipynb
          - 21_serving.ipynb
          - 22_room_in_a_browser.ipynb
          - 16_signatures.ipynb
