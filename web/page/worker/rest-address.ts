/** Where the rest of the engine is. The site's build fills it in; the others have a whole engine. */
export default '';
