format: 1
language: "en"
