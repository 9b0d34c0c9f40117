/** The built-in fonts, as paths inside `@expo-google-fonts`. The build copies these alone, with their licences. */
export const FONT_FILES = {
  sans: 'source-sans-3/400Regular/SourceSans3_400Regular.ttf',
  sansBold: 'source-sans-3/600SemiBold/SourceSans3_600SemiBold.ttf',
  sansItalic: 'source-sans-3/400Regular_Italic/SourceSans3_400Regular_Italic.ttf',
  sansBoldItalic: 'source-sans-3/600SemiBold_Italic/SourceSans3_600SemiBold_Italic.ttf',
  display: 'barlow-condensed/600SemiBold/BarlowCondensed_600SemiBold.ttf',
  mono: 'source-code-pro/400Regular/SourceCodePro_400Regular.ttf',
  monoBold: 'source-code-pro/600SemiBold/SourceCodePro_600SemiBold.ttf',
  rareLetters: 'noto-sans/400Regular/NotoSans_400Regular.ttf',
  shapes: 'noto-sans-symbols-2/400Regular/NotoSansSymbols2_400Regular.ttf',
  symbols: 'noto-sans-symbols/400Regular/NotoSansSymbols_400Regular.ttf',
  emoji: 'noto-emoji/400Regular/NotoEmoji_400Regular.ttf',
  chineseJapanese: 'noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf',
  korean: 'noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf',
  maths: 'noto-sans-math/400Regular/NotoSansMath_400Regular.ttf',
};

export const FONT_SOURCE = 'node_modules/@expo-google-fonts';
export const FONT_COPY = 'out/fonts';
