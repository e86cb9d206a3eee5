language: ko
profile:
  script: "[가-힣ㄱ-ㅣ]"
  letters: "[가-힣ㄱ-ㅣ]{1,3}"
  spaced: false
  tokens: '[가-힣]+|[A-Za-z]+|\d+|\S'
  common_words: 은, 는, 이, 가, 을, 를, 에, 도, 로, 요, 야, 해, 줘, 고, 다, 나, 내, 저, 제, 있, 에서, 으로, 해줘, 니다
