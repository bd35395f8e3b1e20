# A sentence in this script is Arabic.
script: arabic
iso_639_3: ara
