# Model-written sentences that lengthen a context and answer nothing. Training uses none of them.
filler:
  - "It had rained for most of the week, and the gutters were full of leaves. Somewhere down the street a delivery van was reversing very slowly."
  - "The clocks had gone forward the weekend before. By early evening the light was still good, and there was a smell of cut grass in the air."
  - "A radio was playing in the distance, too faintly for the tune to be made out. The forecast had promised wind, but so far none had come."
  - "All this was in the year that the old cinema closed down. The building stood empty for a while and was later turned into a furniture shop."
# {0} and {1} are the two people, in the order of the options.
facts:
  - "{0} had spent the previous summer by the sea and still talked about it. {1} had gone to the mountains instead, and brought back a postcard."
  - "{0} usually reads a few pages of a novel before going to sleep. {1} would rather listen to the radio and turn the light off early."
  - "{0} had soup and a bread roll for lunch that day. {1} had picked up a cheese sandwich and an apple on the way there."
  - "{0} owns a small red alarm clock that was a birthday present. {1} has a wooden one, which stands on a shelf in the kitchen."
