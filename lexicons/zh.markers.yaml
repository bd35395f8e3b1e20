# A sentence in this script is Chinese.
script: han
iso_639_3: cmn
