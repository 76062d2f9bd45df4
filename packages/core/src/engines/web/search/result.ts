export interface SearchResult {
  title: string;
  url: string;
  snippet: string;
}
