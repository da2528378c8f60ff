export * from '../assets/main-5GJO25NP.js';
