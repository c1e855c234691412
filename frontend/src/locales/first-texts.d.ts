/** Made by `build/first-texts-plugin.mts`. */
declare module 'virtual:*-first' {
  export const screens: (readonly [name: string, texts: object])[];
}
